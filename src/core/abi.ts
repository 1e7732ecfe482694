export * from '../../assembly/abi';
export * from '../../assembly/clip-abi';
export * from '../../assembly/ease-kinds';
